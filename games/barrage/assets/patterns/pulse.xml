<?xml version="1.0"?>
<!-- Pulse: two beats, and a rest. -->
<bulletml>
  <action label="top">
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>20+20*$rank</times><action>
        <fire><direction type="sequence">360/(20+20*$rank)</direction><speed>2.4</speed><bullet label="orb-red"><action>
          <changeSpeed><speed>1.1</speed><term>50</term></changeSpeed>
        </action></bullet></fire>
      </action></repeat>
      <wait>14</wait>
      <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>20+20*$rank</times><action>
        <fire><direction type="sequence">360/(20+20*$rank)</direction><speed>2.4</speed><bullet label="rice-pink"><action>
          <changeSpeed><speed>1.4</speed><term>50</term></changeSpeed>
        </action></bullet></fire>
      </action></repeat>
      <wait>56-20*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
