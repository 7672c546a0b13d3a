<?xml version="1.0"?>
<!-- Dandelion: a ring that stops, and scatters. -->
<bulletml>
  <action label="top">
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>8+8*$rank</times><action>
        <fire><direction type="sequence">360/(8+8*$rank)</direction><speed>2</speed><bullet label="orb-gold"><action>
          <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
          <wait>56</wait>
          <fire><direction type="relative">0-(32)*(3+4*$rank+1)/2</direction><speed>0</speed><bullet label="ghost"><action>
            <vanish/>
          </action></bullet></fire>
          <repeat><times>3+4*$rank</times><action>
            <fire><direction type="sequence">32</direction><speed>1.1</speed><bullet label="pellet-gold"/></fire>
          </action></repeat>
          <vanish/>
        </action></bullet></fire>
      </action></repeat>
      <wait>100-28*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
