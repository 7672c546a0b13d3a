<?xml version="1.0"?>
<!-- Fans and rings from a large ship. -->
<bulletml>
  <action label="top1">
    <wait>60</wait>
    <repeat><times>9999</times><action>
      <repeat><times>3</times><action>
        <fire><direction type="aim">0-(13)*(5+4*$rank+1)/2</direction><speed>0</speed><bullet label="ghost"><action>
          <vanish/>
        </action></bullet></fire>
        <repeat><times>5+4*$rank</times><action>
          <fire><direction type="sequence">13</direction><speed>1.7</speed><bullet label="rice-red"/></fire>
        </action></repeat>
        <wait>14</wait>
      </action></repeat>
      <wait>100-30*$rank</wait>
    </action></repeat>
  </action>
  <action label="top2">
    <wait>100</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>12+16*$rank</times><action>
        <fire><direction type="sequence">360/(12+16*$rank)</direction><speed>1.05</speed><bullet label="orb-cyan"/></fire>
      </action></repeat>
      <wait>140-40*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
