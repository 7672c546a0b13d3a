<?xml version="1.0"?>
<!-- Hall of Echoes: every shot comes back off a wall. -->
<bulletml>
  <action label="top1">
    <repeat><times>9999</times><action>
      <fire><direction type="sequence">14</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>2+4*$rank</times><action>
        <fire><direction type="sequence">360/(2+4*$rank)</direction><speed>1.45</speed><bullet label="rice-cyan-bounce"/></fire>
      </action></repeat>
      <wait>12-1*$rank</wait>
    </action></repeat>
  </action>
  <action label="top2">
    <repeat><times>9999</times><action>
      <wait>120</wait>
      <fire><direction type="aim">0-(22)*(3+4*$rank+1)/2</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>3+4*$rank</times><action>
        <fire><direction type="sequence">22</direction><speed>1.2</speed><bullet label="globe-pink"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
